#pragma once

#include "engine/import/correction.h"
#include "engine/pipeline/ask.h"

namespace querent::cli {

enum class Command { Studio, Ask, Sql, Schema, Correct, Glossary, Help, Version };

/// A command line, checked and typed.
struct Call {
    Command command = Command::Studio;
    QStringList sources;
    bool json = false;

    /// The question or SQL; without one, they come from standard input.
    std::optional<QString> query;
    AskOptions options;
    QString chartFile;
    bool trace = false;

    QString table;
    Correction correction;
    bool forget = false;

    QStringList definitions;
    QString dictionary;
};

/// `arguments` start with the program's name.
Result<Call> parseCall(const QStringList& arguments);

QString helpText();

} // namespace querent::cli
