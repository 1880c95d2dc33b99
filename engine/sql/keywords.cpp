#include "engine/sql/keywords.h"

#include <QSet>
#include <QStringList>

namespace querent::sql {
namespace {

constexpr const char* commonKeywords =
    "add all alter analyse analyze and anti any array as asc asof asymmetric at authorization "
    "autoincrement between bigint binary bit boolean both by case cast char character check coalesce "
    "collate collation column columns commit concurrently constraint create cross current_date "
    "current_time current_timestamp dec decimal default deferrable delete desc describe distinct do drop "
    "else end escape except exists extract false fetch filter float for foreign freeze from full "
    "generated glob grant group grouping having if ilike in index indexed initially inner inout insert "
    "int integer intersect interval into is isnull join lambda lateral leading left like limit map match "
    "national natural nchar none not nothing notnull null nullif numeric offset on only or order out "
    "outer over overlaps overlay pivot pivot_longer pivot_wider placing position positional precision "
    "primary qualify raise real recursive references regexp returning right row select semi set setof "
    "show similar smallint some struct substring summarize symmetric table tablesample then time "
    "timestamp to trailing transaction treat trim true try_cast union unique unpack unpivot update user "
    "using values varchar variadic verbose when where window with ";

constexpr const char* serverKeywords =
    "accessible before blob call cascade change condition continue convert cube cume_dist current_catalog "
    "current_path current_role current_schema current_user cursor database databases day_hour "
    "day_microsecond day_minute day_second deallocate declare delayed dense_rank deterministic "
    "distinctrow div double dual each elseif empty enclosed escaped execute exit explain first_value "
    "float4 float8 force fulltext function general get groups high_priority hour_microsecond hour_minute "
    "hour_second ignore infile insensitive int1 int2 int3 int4 int8 iterate json_array json_exists "
    "json_object json_query json_table json_value key keys kill lag last_value lead leave linear lines "
    "listagg load localtime localtimestamp lock long longblob longtext loop low_priority manual maxvalue "
    "mediumblob mediumint mediumtext middleint minute_microsecond minute_second mod modifies "
    "no_write_to_binlog normalize nth_value ntile of optimize option optionally outfile page_checksum "
    "parallel partition percent_rank prepare procedure purge range rank read read_write reads release "
    "rename repeat replace require resignal restrict return revoke rlike rollup row_number rows schema "
    "schemas second_microsecond sensitive separator session_user signal skip slow smallint spatial "
    "specific sql sql_big_result sql_calc_found_rows sql_small_result sqlexception sqlstate sqlwarning "
    "ssl starting stored straight_join system system_user terminated tinyblob tinyint tinytext trigger "
    "uescape undo unlock unnest unsigned usage use utc_date utc_time utc_timestamp varbinary varcharacter "
    "varying vector virtual while write xor year_month zerofill ";

QSet<QString> setOfWords(const QString& text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

} // namespace

bool isKeyword(const QString& word, Dialect dialect)
{
    static const QSet<QString> common = setOfWords(commonKeywords);
    if (!isServer(dialect))
        return common.contains(word);
    static const QSet<QString> onServers = setOfWords(serverKeywords) + common;
    return onServers.contains(word);
}

} // namespace querent::sql
