#pragma once

#include "engine/core/result.h"

#include <cstddef>
#include <cstdint>

/// Input past these is refused. docs/files.md states them.
namespace querent::files::limits {

constexpr std::int64_t megabyte = 1 << 20;

constexpr std::size_t columns = 4096;
constexpr std::size_t cellBytes = 16 * megabyte;
constexpr std::size_t nesting = 64;
constexpr std::size_t tables = 2000;
/// Counting the empty ones between them, which cost a workbook or a JSON file nothing to hold.
constexpr std::size_t sparseCells = 200'000'000;

constexpr std::int64_t unzippedBytes = 8192 * megabyte;
constexpr std::int64_t unzipRatio = 200;
/// Up to this size, the ratio does not matter.
constexpr std::int64_t alwaysUnzippedBytes = 256 * megabyte;

constexpr bool mayUnzip(std::int64_t zipped, std::int64_t unzipped)
{
    return unzipped <= alwaysUnzippedBytes || (unzipped <= unzippedBytes && unzipped / unzipRatio <= zipped);
}

} // namespace querent::files::limits

namespace querent::files {

Error columnsRefusal();
Error nestingRefusal();
Error tablesRefusal();
Error unzipRefusal();

} // namespace querent::files
