#pragma once

#include <QTemporaryDir>
#include <QTest>

namespace querent::test {

using Factory = QObject* (*)();
bool registerTest(const char* file, Factory factory);

/// A path in the checkout, such as "samples/shop".
QString projectPath(const QString& relative);
QString programPath();

/// A folder of input files that goes away with the object.
class Scratch {
public:
    QString path(const QString& name = {}) const;
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Makes a SQLite file from statements that each end in ";\n".
    QString sqlite(const QString& name, const QString& script) const;

private:
    QTemporaryDir m_folder;
};

} // namespace querent::test

/// Makes a test class runnable by the stem of its file: `test_core value_test`.
#define QUERENT_TEST(Class)                                                                                  \
    static const bool registered##Class =                                                                    \
        querent::test::registerTest(__FILE__, []() -> QObject* { return new (Class); });
