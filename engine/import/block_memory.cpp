#include "engine/import/block_memory.h"

#include "engine/core/home.h"
#include "engine/core/tr.h"
#include "engine/import/limits.h"

#include <QTemporaryFile>

#include <atomic>
#include <fcntl.h>
#include <sys/mman.h>

namespace querent::files {
namespace {

constexpr std::size_t hugePage = 2 * limits::megabyte;
constexpr std::size_t mostBytesInMemory = 768 * limits::megabyte;
std::atomic<std::size_t> bytesInMemory = 0;

void* mapMemory(std::size_t bytes)
{
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    // Faulting small pages in would take as long as splitting the text that fills them.
    madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
}

void* mapNamelessFile(std::size_t bytes)
{
    QTemporaryFile file(cacheFolder("scratch") + "/cells");
    if (!file.open() || posix_fallocate(file.handle(), 0, static_cast<off_t>(bytes)) != 0)
        return MAP_FAILED;
    return mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.handle(), 0);
}

} // namespace

Result<BlockMemory> BlockMemory::allocate(std::size_t words)
{
    if (words * sizeof(std::uint32_t) < hugePage * 3 / 4)
        return BlockMemory({new std::uint32_t[words], std::default_delete<std::uint32_t[]>()}, 0);
    const std::size_t bytes = (words * sizeof(std::uint32_t) + hugePage - 1) / hugePage * hugePage;
    const std::size_t counted = bytesInMemory < mostBytesInMemory ? bytes : 0;
    void* memory = counted > 0 ? mapMemory(bytes) : mapNamelessFile(bytes);
    if (memory == MAP_FAILED)
        return Error{Tr::tr("There is not enough memory or disk space to read it.")};
    bytesInMemory += counted;
    const auto unmap = [bytes, counted](std::uint32_t* block) {
        munmap(block, bytes);
        bytesInMemory -= counted;
    };
    return BlockMemory({static_cast<std::uint32_t*>(memory), unmap}, bytes - counted);
}

void BlockMemory::release()
{
    if (m_fileBytes > 0)
        pageOut();
    else
        m_words.reset();
}

void BlockMemory::pageOut() const
{
    if (m_fileBytes > 0)
        madvise(m_words.get(), m_fileBytes, MADV_DONTNEED);
}

} // namespace querent::files
