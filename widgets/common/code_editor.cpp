#include "widgets/common/code_editor.h"

#include "widgets/common/style.h"

#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexerproperties.h>
#include <Qsci/qscilexersql.h>

namespace querent::ui {
namespace {

QsciLexer* plainLexer(QsciLexer* lexer)
{
    lexer->setDefaultPaper(colours().surface);
    lexer->setDefaultColor(colours().ink);
    lexer->setDefaultFont(codeFont());
    lexer->setPaper(colours().surface);
    lexer->setColor(colours().ink);
    lexer->setFont(codeFont());
    return lexer;
}

QsciLexer* sqlLexer(QObject* parent)
{
    QsciLexer* lexer = plainLexer(new QsciLexerSQL(parent));
    lexer->setColor(colours().accent, QsciLexerSQL::Keyword);
    lexer->setColor(colours().good, QsciLexerSQL::SingleQuotedString);
    lexer->setColor(colours().caution, QsciLexerSQL::Number);
    lexer->setColor(colours().muted, QsciLexerSQL::Comment);
    lexer->setColor(colours().muted, QsciLexerSQL::CommentLine);
    return lexer;
}

QsciLexer* settingsLexer(QObject* parent)
{
    QsciLexer* lexer = plainLexer(new QsciLexerProperties(parent));
    lexer->setColor(colours().accent, QsciLexerProperties::Section);
    lexer->setColor(colours().good, QsciLexerProperties::Key);
    lexer->setColor(colours().muted, QsciLexerProperties::Comment);
    return lexer;
}

} // namespace

CodeEditor::CodeEditor(Language language)
{
    setUtf8(true);
    setLexer(language == Language::Sql ? sqlLexer(this) : settingsLexer(this));
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setEolMode(EolUnix);
    setWrapMode(WrapWhitespace);
    setWrapIndentMode(WrapIndentIndented);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setExtraAscent(2);
    setExtraDescent(2);
    setSelectionBackgroundColor(colours().accentWash.darker(appearance() == Appearance::Dark ? 70 : 108));
    setCaretForegroundColor(colours().ink);
    resetSelectionForegroundColor();
    // The window has uses for Esc and Ctrl+L.
    for (const QsciCommand::Command command : {QsciCommand::Cancel, QsciCommand::LineCut})
        standardCommands()->find(command)->setKey(0);

    setMarginsFont(codeFont());
    setMarginsBackgroundColor(colours().surface);
    setMarginsForegroundColor(colours().faint);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 8);
    const auto fitNumbers = [this] { setMarginWidth(0, QString::number(std::max(lines(), 10) * 10)); };
    connect(this, &QsciScintilla::linesChanged, this, fitNumbers);
    fitNumbers();
}

void CodeEditor::replaceAll(const QString& replacement)
{
    if (replacement == text())
        return;
    selectAll();
    replaceSelectedText(replacement);
    setCursorPosition(0, 0);
}

} // namespace querent::ui
