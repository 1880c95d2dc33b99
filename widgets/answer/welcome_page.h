#pragma once

#include <QScrollArea>

class QLabel;

namespace querent {

class OpenData;

/// Before the first question: what is open, and some questions to click.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const OpenData& data);

signals:
    void questionChosen(const QString& question);
    void filesWanted();
    void editorWanted();

private:
    void showData(const OpenData& data);
    void showExamples(const QStringList& questions);

    QLabel* m_title;
    QLabel* m_about;
    QWidget* m_examples;
};

} // namespace querent
