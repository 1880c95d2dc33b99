#pragma once

#include "engine/core/result.h"

#include <QStringList>

namespace querent::files {

enum class FileKind { Delimited, Json, JsonLines, Xlsx, Xls, Parquet, Sqlite, Gzip };

/// By the file's first bytes, for endings often lie. The name that it goes by only breaks ties.
Result<FileKind> kindOfFile(const QString& path, const QString& name);

/// The files that paths name, each once, with folders opened up.
Result<QStringList> listFiles(const QStringList& paths);

/// A file's name without its folder and its endings: "sales" for sales.csv.gz.
QString stemOf(const QString& path);

} // namespace querent::files
