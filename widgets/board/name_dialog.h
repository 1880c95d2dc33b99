#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace querent {

/// Asks for a board's name, which is never empty.
void askBoardName(QWidget* owner, const QString& title, const QString& present,
                  const std::function<void(const QString& name)>& take);

} // namespace querent
