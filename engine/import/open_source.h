#pragma once

#include "engine/import/receipt.h"
#include "engine/sources/source.h"

#include <functional>

namespace querent {

namespace files {
struct Manifest;
}

/// Called on any thread, with a fraction from 0 to 1.
using Progress = std::function<void(const QString& step, double fraction)>;

struct OpenedSource {
    std::shared_ptr<const Source> source;
    std::vector<Receipt> receipts;
    /// Differs whenever the data, or the way it is read, does.
    QByteArray fingerprint;
    /// Only for a server: the same for as long as the login and the choice of tables are.
    QByteArray identity;
    /// Its files, or its server's URL without the password.
    QStringList origins;
    /// Null for a database that is queried in place.
    std::shared_ptr<const files::Manifest> imported;
};

/// Opens files, folders and SQLite databases as one source, or one server's URL. None of them is ever
/// changed.
Result<OpenedSource> openSource(const QStringList& paths, const Progress& progress = {},
                                const std::stop_token& stop = {});

/// The fingerprint that openSource would give now. It reads no file's contents, so it is quick.
QByteArray currentFingerprint(const QStringList& paths);

/// Whether opening the paths again would give other tables or rows. Quick enough for each question.
bool isOutdated(const OpenedSource& opened, const QStringList& paths, const std::stop_token& stop = {});

/// Keeps cells copied from a spreadsheet as a file of the user's, and gives its path.
Result<QString> savePastedCells(const QString& text);

} // namespace querent
