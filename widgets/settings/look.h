#pragma once

#include <QMenu>

namespace querent {

/// Gives the application the theme and language that the user chose, or else the desktop's. Widgets that
/// exist already must be made again.
void applyLook(const std::function<void()>& makeWidgets = [] {});

/// The choice of theme and language.
class LookMenus : public QObject {
    Q_OBJECT

public:
    /// Adds them to `menu`.
    explicit LookMenus(QMenu* menu);

signals:
    void changed();

private:
    /// Each choice is a title and the value that is stored for it.
    void addChoices(QMenu* menu, const char* key, const QList<std::pair<QString, QString>>& choices);
};

} // namespace querent
