#include "engine/import/formats/file_kind.h"

#include "engine/core/tr.h"
#include "engine/import/limits.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <filesystem>

namespace querent::files {
namespace {

QFileInfo withoutGz(const QString& path)
{
    return QFileInfo(path.endsWith(".gz", Qt::CaseInsensitive) ? path.chopped(3) : path);
}

QString endingOf(const QString& path)
{
    return withoutGz(path).suffix().toLower();
}

/// Golden questions are kept beside the data that they are about, and are no part of it.
bool holdsCases(const QString& path)
{
    constexpr qint64 longestCase = 1 << 20;
    QFile file(path);
    const QJsonObject first = file.open(QIODevice::ReadOnly)
                                  ? QJsonDocument::fromJson(file.readLine(longestCase)).object()
                                  : QJsonObject();
    return first["sources"].isArray() && (first.contains("gold") || first.contains("expected"));
}

/// Qt holds a path as Unicode, and so loses the bytes of a name that is not UTF-8.
bool isGarbled(const QString& path)
{
    return path.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(path);
}

Error garbledName(const QString& path)
{
    return {
        Tr::tr("%1 cannot be opened, because a name in its path is not UTF-8. Rename that file or folder.")
            .arg(path)};
}

/// QDir would pass over a garbled name, and the folder would open with part of its data missing.
QStringList namesOfFilesIn(const QString& folder)
{
    QStringList names;
    std::error_code unreadable;
    for (const auto& entry :
         std::filesystem::directory_iterator(QFileInfo(folder).filesystemFilePath(), unreadable)) {
        if (entry.is_regular_file(unreadable))
            names << QFile::decodeName(entry.path().filename().c_str());
    }
    names.sort();
    return names;
}

QStringList filesInFolder(const QString& path)
{
    static const QStringList endings{"csv",     "tsv",  "tab",   "psv",    "txt",    "xlsx",    "xlsm", "xls",
                                     "parquet", "json", "jsonl", "ndjson", "sqlite", "sqlite3", "db"};
    static const QStringList proseNames{"readme", "license", "licence", "requirements", "changelog"};
    QStringList found;
    const QDir folder(QDir(path).absolutePath());
    for (const QString& spelled : namesOfFilesIn(path)) {
        const QString name = spelled.toLower();
        const QString ending = endingOf(name);
        // Office keeps a ~$ file beside each one that it has open.
        if (endings.contains(ending) && !name.startsWith('.') && !name.startsWith("~$")
            && !(ending == "txt" && proseNames.contains(stemOf(name)))
            && !(ending == "jsonl" && holdsCases(folder.filePath(spelled))))
            found << folder.filePath(spelled);
    }
    return found;
}

} // namespace

Result<FileKind> kindOfFile(const QString& path, const QString& name)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString() + '.'};
    QByteArray head = file.read(512);
    const std::pair<QByteArrayView, FileKind> signatures[] = {{"SQLite format 3", FileKind::Sqlite},
                                                              {"PK\3\4", FileKind::Xlsx},
                                                              {"\xd0\xcf\x11\xe0", FileKind::Xls},
                                                              {"PAR1\x15", FileKind::Parquet},
                                                              {"\x1f\x8b", FileKind::Gzip}};
    for (const auto& [signature, kind] : signatures) {
        if (head.startsWith(signature))
            return kind;
    }
    // Without byte-order marks and nulls, the start of any Unicode text reads as ASCII.
    const QString text = QString::fromLatin1(head.removeIf([](char byte) {
                             return byte == 0 || (byte & 0x80) != 0;
                         })).trimmed();
    static const QRegularExpression json(R"(^(\{\s*["}]|\[\s*([{\["\]]|-?\d+\s*,)))");
    static const QRegularExpression markup(R"(^(<(\?xml|!doctype|html|table)|%PDF))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (text.contains(markup))
        return Error{Tr::tr("It is a web page, XML or PDF. Save its table as CSV or xlsx.")};
    const QString ending = endingOf(name);
    if (text.startsWith('{') && (ending == "jsonl" || ending == "ndjson"))
        return FileKind::JsonLines;
    if (text.contains(json) || (ending == "json" && !text.isEmpty()))
        return FileKind::Json;
    return ending == "parquet" ? FileKind::Parquet : FileKind::Delimited;
}

Result<QStringList> listFiles(const QStringList& paths)
{
    QStringList found;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.exists())
            return isGarbled(path) ? garbledName(path)
                                   : Error{Tr::tr("There is no file or folder %1.").arg(path)};
        if (!info.isDir() && !info.isFile())
            return Error{Tr::tr("%1 is not an ordinary file. Save its contents to one first.").arg(path)};
        const QStringList files = info.isDir() ? filesInFolder(path) : QStringList(info.absoluteFilePath());
        if (files.isEmpty())
            return Error{
                Tr::tr("The folder %1 holds no CSV, Excel, Parquet, JSON or SQLite file.").arg(path)};
        found += files;
    }
    if (const auto garbled = std::ranges::find_if(found, isGarbled); garbled != found.end())
        return garbledName(*garbled);
    found.removeDuplicates();
    if (found.isEmpty())
        return Error{Tr::tr("No file was named.")};
    if (found.size() > static_cast<qsizetype>(limits::tables))
        return Error{Tr::tr("At most %L1 files can be opened together.").arg(limits::tables)};
    return found;
}

QString stemOf(const QString& path)
{
    return withoutGz(path).completeBaseName();
}

} // namespace querent::files
