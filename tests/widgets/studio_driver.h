#pragma once

#include "charts/chart.h"
#include "charts/chart_view.h"
#include "widgets/common/banner.h"
#include "widgets/common/code_editor.h"
#include "widgets/studio_window.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace querent::test {

constexpr auto endlessSql =
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";

/// Works the real window as a user does: by keys, clicks and drops.
class Studio {
public:
    explicit Studio(const QStringList& paths = {}, const AskOptions& options = {.model = "none"})
    {
        m_window = std::make_unique<StudioWindow>(paths, options);
        m_window->resize(1'280, 720);
        m_window->show();
        m_window->activateWindow();
        waitFor([this] { return m_window->isActiveWindow(); });
        settle();
    }

    StudioWindow& window() const { return *m_window; }
    const Answer& answer() const { return m_window->conversation().current()->answer; }

    template <typename Widget = QWidget>
    Widget* find(const char* name) const
    {
        auto* widget = m_window->findChild<Widget*>(name);
        if (!widget)
            qFatal("the window has no %s", name);
        return widget;
    }

    QString text(const char* label) const { return find<QLabel>(label)->text(); }
    QString banner(const char* name) const { return static_cast<ui::Banner*>(find(name))->text(); }

    /// Null unless a chart is showing.
    const charts::Chart* chart() const
    {
        const auto* view = static_cast<ChartView*>(find("chart"));
        return view->isVisible() ? view->chart() : nullptr;
    }

    QString cell(int row, int column) const
    {
        return find<QTableView>("result")->model()->index(row, column).data().toString();
    }

    QList<QPushButton*> buttonsIn(const char* name) const
    {
        QList<QPushButton*> buttons = find(name)->findChildren<QPushButton*>();
        buttons.removeIf([](const QPushButton* button) { return !button->isVisible(); });
        return buttons;
    }

    template <typename Condition>
    static void waitFor(Condition condition)
    {
        if (!QTest::qWaitFor(condition, 60'000))
            qFatal("the window never reached the state that was awaited");
    }

    void settle() const
    {
        waitFor([this] { return !m_window->openData().busy() && !m_window->conversation().busy(); });
        QApplication::processEvents();
    }

    void click(QWidget* button) const
    {
        waitFor([button] { return button->isVisible() && button->isEnabled(); });
        QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }

    void click(const char* button) const { click(find(button)); }

    /// Chooses an entry of a menu.
    void trigger(const char* action) const
    {
        find<QAction>(action)->trigger();
        settle();
    }

    void drop(const QString& path, QPoint where = {800, 400}) const
    {
        startDrop(path, where);
        settle();
    }

    /// Does not wait for the data.
    void startDrop(const QString& path, QPoint where = {800, 400}) const
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(where, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(find("shell"), &enter);
        QDropEvent release(where, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(find("shell"), &release);
    }

    /// In the file dialog that is open.
    void chooseFile(const QString& path) const
    {
        find<QLineEdit>("fileNameEdit")->setText(path);
        QTest::keyClick(find("fileNameEdit"), Qt::Key_Return);
        settle();
    }

    void type(const QString& text) const
    {
        auto* box = find<QLineEdit>("question");
        box->setFocus();
        box->clear();
        QTest::keyClicks(box, text);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window->focusWidget(), key, modifiers);
    }

    void ask(const QString& question) const
    {
        type(question);
        press(Qt::Key_Return);
        settle();
    }

    /// Does not wait for the answer.
    void startSql(const QString& sql) const
    {
        if (!find("details")->isVisible())
            click("writeSql");
        auto* tabs = find<QTabBar>("details");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        find<QsciScintilla>("sql")->setText(sql);
        find("sql")->setFocus();
        press(Qt::Key_Return, Qt::ControlModifier);
    }

    void runSql(const QString& sql) const
    {
        startSql(sql);
        settle();
    }

private:
    std::unique_ptr<StudioWindow> m_window;
};

} // namespace querent::test
