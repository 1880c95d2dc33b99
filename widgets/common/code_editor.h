#pragma once

#include <Qsci/qsciscintilla.h>

namespace querent::ui {

/// A QScintilla editor in the theme's colours, with line numbers.
class CodeEditor : public QsciScintilla {
public:
    enum class Language { Sql, Settings };

    explicit CodeEditor(Language language);

    /// As an edit, so that Undo brings back what the user had typed.
    void replaceAll(const QString& replacement);
};

} // namespace querent::ui
