#pragma once

#include <QPushButton>

namespace querent {

struct Session;

/// Names the model that takes the questions which Querent cannot answer itself, and has a menu of what to do
/// with it.
class ModelButton : public QPushButton {
    Q_OBJECT

public:
    explicit ModelButton(Session& session);

signals:
    void modelsWanted();
    void privacyWanted();
};

} // namespace querent
