#include "app/cli/secret_line.h"

#include "app/cli/terminal.h"

#include <termios.h>
#include <unistd.h>

namespace querent::cli {
namespace {

/// Empty if `cancel` comes before the line's end.
QString lineUnless(int cancel)
{
    QByteArray line;
    for (int letter = std::getchar(); letter != EOF && letter != '\n'; letter = std::getchar()) {
        if (letter == cancel)
            return {};
        line += static_cast<char>(letter);
    }
    return line.trimmed();
}

} // namespace

QString readSecretLine(const QString& prompt)
{
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return lineUnless(EOF);
    // Ctrl-C ends the line and not the program, which could not then put the echo back.
    termios unseen = usual;
    unseen.c_lflag &= ~static_cast<tcflag_t>(ECHO | ISIG);
    unseen.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(STDIN_FILENO, TCSANOW, &unseen);
    print(prompt, stderr);
    QString line = lineUnless(usual.c_cc[VINTR]);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    print("\n", stderr);
    return line;
}

} // namespace querent::cli
