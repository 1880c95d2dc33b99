#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QsciScintilla;

namespace querent {

/// Finds text in an editor as it is typed. It is hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QsciScintilla& editor);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Step { Stay, Forward, Back };
    void search(Step step);
    void putAway();

    QsciScintilla& m_editor;
    QLineEdit* m_text;
    QLabel* m_outcome;
};

} // namespace querent
