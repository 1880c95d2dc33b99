#pragma once

#include "engine/core/result.h"

#include <cstdint>
#include <memory>

namespace querent::files {

/// Room for a block of cells. Once much is in use it comes from nameless files, so that a file need not
/// fit in memory.
class BlockMemory {
public:
    static Result<BlockMemory> allocate(std::size_t words);

    std::uint32_t* words() const { return m_words.get(); }

    /// If it is a file's, gives up its pages until they are next read.
    void pageOut() const;

    /// The words will not be read again. Other threads may still call pageOut().
    void release();

private:
    BlockMemory(std::shared_ptr<std::uint32_t> words, std::size_t fileBytes)
        : m_words(std::move(words)), m_fileBytes(fileBytes)
    {
    }

    std::shared_ptr<std::uint32_t> m_words;
    std::size_t m_fileBytes = 0;
};

} // namespace querent::files
