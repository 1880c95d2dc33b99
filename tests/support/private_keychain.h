#pragma once

#include "tests/support/environment.h"
#include "tests/support/test.h"

#include <QProcess>

namespace querent::test {

/// A real, empty keychain on a session bus of its own. While it lives, the environment points at it.
class PrivateKeychain {
public:
    PrivateKeychain();
    ~PrivateKeychain();

private:
    Scratch m_folder;
    Environment m_environment;
    QProcess m_bus;
    QProcess m_keyring;
};

} // namespace querent::test
