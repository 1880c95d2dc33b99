#pragma once

#include <QWidget>

class QDropEvent;

namespace querent {

class OpenData;

/// Takes files and folders dropped on a window. While they hover, it covers the window and says what a drop
/// does: over `addZone` they join the user's open files, and elsewhere they take their place.
class DropZones : public QWidget {
    Q_OBJECT

public:
    DropZones(OpenData& data, QWidget& window, const QWidget& addZone);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent*) override;

private:
    /// Empty unless files of the user's are open.
    QRect addArea() const;
    void hover(QDropEvent& event);
    void drop(QDropEvent& event);

    OpenData& m_data;
    const QWidget& m_addZone;
    bool m_adding = false;
};

} // namespace querent
