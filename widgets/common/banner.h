#pragma once

#include <QFrame>

class QLabel;

namespace querent::ui {

/// A message in the flow of a page. It is hidden while it has nothing to say.
class Banner : public QFrame {
public:
    enum class Tone { Note, Caution, Problem };

    Banner();
    /// Adds a button that puts the message away.
    Banner* dismissible();

    void say(const QString& text, Tone tone = Tone::Problem);
    QString text() const;

private:
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace querent::ui
