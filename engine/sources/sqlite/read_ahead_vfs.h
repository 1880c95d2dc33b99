#pragma once

namespace querent::sqlite {

/// The name of a VFS that is the usual one, but reads a database's pages many at a time once they are asked
/// for in order. A call to the system for each page is half of what a scan costs. Only for connections that
/// never write.
const char* readAheadVfs();

} // namespace querent::sqlite
