#pragma once

#include "engine/pipeline/ask.h"

#include <QMap>

namespace querent::cli {

enum ExitStatus { Succeeded = 0, NotAnswered = 1, WrongCall = 2 };

struct Call;

/// Options of one name agree, across commands, on whether they take a value.
struct Option {
    /// The long name comes last.
    QStringList names;
    /// Empty for a switch.
    QString valueName;
    QString help;
};

struct Command {
    /// Empty for the studio.
    QString name;
    QString usage;
    QString help;
    std::vector<Option> options;
    std::function<ExitStatus(const Call&)> perform;
    bool needsSource = true;
    /// It paints charts, for which it needs no display.
    bool draws = false;
};

/// A command line. The options that several commands share are checked and typed.
struct Call {
    Command command;
    /// The words after the command's name that are not options.
    QStringList sources;
    bool json = false;

    /// The question or SQL; without one, they come from standard input.
    std::optional<QString> query;
    AskOptions options;
    QString chartFile;
    QString exportFile;
    bool trace = false;

    /// Every option that was given, by its long name.
    QMap<QString, QStringList> given;

    bool has(const QString& option) const { return given.contains(option); }
    QStringList values(const QString& option) const { return given.value(option); }
    QString value(const QString& option) const;
    /// A whole number in the range, or `fallback` where the option is absent.
    Result<qint64> number(const QString& option, qint64 least, qint64 most, qint64 fallback) const;
    Error badValue(const QString& option, const QString& wanted) const;
};

Option jsonOption();
/// `own`, then those that fill Call::options: limits, the model and the planner.
std::vector<Option> withAnswerOptions(std::vector<Option> own = {});

/// `arguments` start with the program's name, and `commands` with the one that needs no name.
Result<Call> parseCall(const QStringList& arguments, const std::vector<Command>& commands);

} // namespace querent::cli
