#include "widgets/common/diff_text.h"

#include "widgets/common/style.h"

#include <QTextEdit>

namespace querent::ui {

void writeDiff(QTextEdit& box, const std::vector<DiffLine>& lines)
{
    using enum DiffLine::Change;
    box.clear();
    QTextCursor cursor(box.document());
    for (const auto& [change, text] : lines) {
        QTextCharFormat format;
        format.setFont(codeFont());
        format.setForeground(change == Added     ? colours().good
                             : change == Removed ? colours().danger
                                                 : colours().muted);
        cursor.insertText((change == Added ? "+ " : change == Removed ? "- " : "  ") + text + '\n', format);
    }
    box.moveCursor(QTextCursor::Start);
}

} // namespace querent::ui
