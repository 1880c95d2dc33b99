#pragma once

#include <QFrame>

namespace querent {

class OpenData;
class Opener;

/// Where to drop files, and the samples and recent sources to click.
class WelcomeCard : public QFrame {
    Q_OBJECT

public:
    WelcomeCard(OpenData& data, Opener& opener);

private:
    QWidget* makeDropArea(Opener& opener);
    QWidget* makeSamples(OpenData& data);
    QWidget* makeRecent(OpenData& data, Opener& opener);
};

} // namespace querent
