#include "engine/sources/sqlite/read_ahead_vfs.h"

#include <sqlite3.h>

#include <cstddef>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

namespace querent::sqlite {
namespace {

/// A database file's methods, and the pages that were read before they were asked for. Those go whenever a
/// lock is taken or given up, as only then may another's writing become visible.
class PageWindow : public sqlite3_io_methods {
public:
    explicit PageWindow(const sqlite3_io_methods& usual) : sqlite3_io_methods(usual), m_usual(usual)
    {
        xRead = [](sqlite3_file* file, void* to, int size, sqlite3_int64 offset) {
            return of(file).read(file, to, size, offset);
        };
        xLock = forgetting<&sqlite3_io_methods::xLock>;
        xUnlock = forgetting<&sqlite3_io_methods::xUnlock>;
        xShmLock = forgetting<&sqlite3_io_methods::xShmLock>;
        xClose = [](sqlite3_file* file) {
            const std::unique_ptr<PageWindow> self(&of(file));
            file->pMethods = &self->m_usual;
            return self->m_usual.xClose(file);
        };
    }

private:
    static PageWindow& of(sqlite3_file* file)
    {
        return static_cast<PageWindow&>(const_cast<sqlite3_io_methods&>(*file->pMethods));
    }

    template <auto method>
    static int forgetting(sqlite3_file* file, auto... arguments)
    {
        of(file).m_end = 0;
        return (of(file).m_usual.*method)(file, arguments...);
    }

    int read(sqlite3_file* file, void* to, int size, sqlite3_int64 offset)
    {
        // SQLite's own VFS cannot read twice as much at once.
        constexpr int windowBytes = 64 << 10;
        constexpr int runOfAScan = 3;
        m_run = std::exchange(m_next, offset + size) == offset ? m_run + (m_run < runOfAScan) : 0;
        if (offset < m_start || offset + size > m_end) {
            if (m_run < runOfAScan || size >= windowBytes)
                return m_usual.xRead(file, to, size, offset);
            m_pages.resize(windowBytes);
            m_end = 0;
            // The file may end sooner.
            if (m_usual.xRead(file, m_pages.data(), windowBytes, offset) != SQLITE_OK)
                return m_usual.xRead(file, to, size, offset);
            m_start = offset;
            m_end = offset + windowBytes;
        }
        std::memcpy(to, m_pages.data() + (offset - m_start), size);
        return SQLITE_OK;
    }

    const sqlite3_io_methods& m_usual;
    std::vector<std::byte> m_pages;
    sqlite3_int64 m_start = 0;
    sqlite3_int64 m_end = 0;
    /// Where the last read ended, and how many in a row began where the one before had.
    sqlite3_int64 m_next = 0;
    int m_run = 0;
};

sqlite3_vfs& usualVfs()
{
    static sqlite3_vfs& usual = *sqlite3_vfs_find(nullptr);
    return usual;
}

int openReadingAhead(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* flagsGiven)
{
    const int outcome = usualVfs().xOpen(&usualVfs(), name, file, flags, flagsGiven);
    if (outcome == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) != 0 && (flags & SQLITE_OPEN_READONLY) != 0)
        file->pMethods = new PageWindow(*file->pMethods);
    return outcome;
}

} // namespace

const char* readAheadVfs()
{
    static sqlite3_vfs vfs = usualVfs();
    [[maybe_unused]] static const int registered = [] {
        vfs.zName = "querent-read-ahead";
        vfs.xOpen = openReadingAhead;
        return sqlite3_vfs_register(&vfs, 0);
    }();
    return vfs.zName;
}

} // namespace querent::sqlite
