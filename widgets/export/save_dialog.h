#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace querent {

/// Asks where to save a file of one kind, offering a name made from `title`.
void askWhereToSave(QWidget* owner, const QString& title, const QString& ending,
                    const std::function<void(const QString& path)>& save);

} // namespace querent
