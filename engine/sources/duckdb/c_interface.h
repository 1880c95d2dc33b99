#pragma once

#include "engine/core/bundled.h"
#include "engine/sources/duckdb/database.h"

#include <QLibrary>

namespace querent::duck {

using Handle = void*;
using Index = std::uint64_t;

template <std::size_t size>
struct FunctionName {
    constexpr FunctionName(const char (&name)[size]) { std::copy_n(name, size, text); }
    char text[size]{};
};

/// Calls a function of DuckDB's C interface, which ADBC does not cover and for which no header is packaged.
/// The arguments must have just the types that the function takes.
template <FunctionName name, typename Returned = void, typename... Arguments>
Returned call(Arguments... arguments)
{
    static const auto function = reinterpret_cast<Returned (*)(Arguments...)>(
        QLibrary::resolve(bundledFile(QUERENT_DUCKDB_LIBRARY), name.text));
    return function(arguments...);
}

/// What DuckDB's driver keeps for a connection starts with the duckdb_connection (its adbc/wrappers.hpp).
inline Handle nativeHandle(Connection& connection)
{
    return *static_cast<Handle*>(connection.handle().private_data);
}

} // namespace querent::duck
