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

Result<std::shared_ptr<std::uint32_t>> blockMemory(std::size_t words)
{
    const std::size_t bytes = (words * sizeof(std::uint32_t) + hugePage - 1) / hugePage * hugePage;
    if (words * sizeof(std::uint32_t) < hugePage * 3 / 4)
        return std::shared_ptr<std::uint32_t>(new std::uint32_t[words],
                                              std::default_delete<std::uint32_t[]>());
    const std::size_t counted = bytesInMemory < mostBytesInMemory ? bytes : 0;
    void* memory = counted > 0 ? mapMemory(bytes) : mapNamelessFile(bytes);
    if (memory == MAP_FAILED)
        return Error{Tr::tr("There is not enough memory or disk space to read it.")};
    bytesInMemory += counted;
    return std::shared_ptr<std::uint32_t>(static_cast<std::uint32_t*>(memory),
                                          [bytes, counted](std::uint32_t* block) {
                                              munmap(block, bytes);
                                              bytesInMemory -= counted;
                                          });
}

} // namespace querent::files
