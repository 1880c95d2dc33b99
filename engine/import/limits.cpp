#include "engine/import/limits.h"

#include "engine/core/tr.h"

namespace querent::files {

Error columnsRefusal()
{
    return {Tr::tr("It has more than %1 columns.").arg(limits::columns)};
}

Error nestingRefusal()
{
    return {Tr::tr("It is nested more than %1 deep.").arg(limits::nesting)};
}

Error tablesRefusal()
{
    return {Tr::tr("It holds more than %L1 tables.").arg(limits::tables)};
}

Error unzipRefusal()
{
    return {Tr::tr("It unzips to more than %1 GB, or to more than %2 times its size. Unzip it first if you "
                   "trust it.")
                .arg(limits::unzippedBytes / limits::megabyte / 1024)
                .arg(limits::unzipRatio)};
}

} // namespace querent::files
