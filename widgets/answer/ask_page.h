#pragma once

#include <QWidget>

class QStackedWidget;

namespace querent {

class AnswerPage;
class Conversation;
class Opener;
class QuestionBar;
struct Session;

/// The question box, under the current answer or, before there is one, a first look at the data.
class AskPage : public QWidget {
    Q_OBJECT

public:
    /// What the user has typed and not yet sent.
    struct Drafts {
        QString question;
        QString sql;
    };

    AskPage(Session& session, Opener& opener);

    void insertWords(const QString& words);
    /// Shows only the SQL editor, with this in it.
    void editSql(const QString& sql);
    /// Goes back to the current answer, if only the editor is showing.
    void leaveEditor();

    Drafts drafts() const;
    void restore(const Drafts& drafts);

signals:
    void tableChosen(int table);
    void modelsWanted();
    void privacyWanted();
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    void showCurrent();

    const Conversation& m_conversation;
    QStackedWidget* m_stack;
    AnswerPage* m_answer;
    QuestionBar* m_questionBar;
};

} // namespace querent
