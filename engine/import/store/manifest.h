#pragma once

#include "engine/import/receipt.h"
#include "engine/sources/schema.h"

namespace querent::files {

/// What is known of a database's tables beyond their rows.
struct Manifest {
    std::vector<TableSchema> tables;
    std::vector<Receipt> receipts;

    QByteArray toBytes() const;
    static std::optional<Manifest> fromBytes(const QByteArray& bytes);
};

} // namespace querent::files
