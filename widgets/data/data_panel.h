#pragma once

#include <QWidget>

namespace querent {

class OpenData;
class Opener;

/// What is open, and the ways to open something else.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    DataPanel(OpenData& data, const Opener& opener);

signals:
    void tablePointedAt(int table);
    void tableChosen(int table);
    void columnChosen(const QString& name);

private:
    QWidget* makeProgress();
    QWidget* makeLeftOutNote();

    OpenData& m_data;
};

} // namespace querent
