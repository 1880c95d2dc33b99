#pragma once

#include <QWidget>

namespace querent {

class OpenData;

/// What is open, and the ways to open something else.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(OpenData& data);

    void chooseFiles();

signals:
    void columnChosen(const QString& name);

private:
    QWidget* makeOpenButton();
    QWidget* makeProgress();
    QWidget* makeLeftOutNote();
    /// Shows a file dialog, and opens or adds what is chosen.
    void choose(bool folder, void (OpenData::*use)(const QStringList&));

    OpenData& m_data;
};

/// A short name for what is open: the sample, the one file, or the first of several.
QString dataTitle(const OpenData& data);

} // namespace querent
