#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QButtonGroup;
class QMenu;
class QStackedWidget;

namespace querent {

/// The strip of buttons at the window's edge, and the pages that they bring up. A page is made when it is
/// first shown.
class Pages : public QFrame {
    Q_OBJECT

public:
    enum Page { Ask, Data, Board, Traces, Evaluate, Models };

    Pages();

    /// In the order of `Page`.
    void add(const char* iconName, const QString& title, std::function<QWidget*()> make);
    /// A button at the foot of the strip.
    void addMenu(const char* iconName, const QString& title, QMenu* menu);
    /// Where the pages appear; for the window to place.
    QWidget* area() const;

    QWidget* turnTo(Page page);
    Page current() const { return m_current; }

signals:
    void turned();

private:
    struct Entry {
        std::function<QWidget*()> make;
        QWidget* page = nullptr;
    };

    QBoxLayout* m_pageButtons;
    QButtonGroup* m_group;
    QStackedWidget* m_area;
    std::vector<Entry> m_entries;
    Page m_current = Ask;
};

} // namespace querent
