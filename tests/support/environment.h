#pragma once

#include <QProcessEnvironment>

namespace querent::test {

/// Sets environment variables, and on going puts the whole environment back. A null value unsets one.
class Environment {
public:
    Environment(std::initializer_list<std::pair<const char*, QByteArray>> variables = {})
    {
        for (const auto& [name, value] : variables)
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
    }

    ~Environment()
    {
        for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
            if (!m_before.contains(name))
                qunsetenv(qPrintable(name));
        }
        for (const QString& name : m_before.keys())
            qputenv(qPrintable(name), m_before.value(name).toLocal8Bit());
    }

    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

private:
    QProcessEnvironment m_before = QProcessEnvironment::systemEnvironment();
};

} // namespace querent::test
