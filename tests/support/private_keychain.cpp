#include "tests/support/private_keychain.h"

namespace querent::test {

PrivateKeychain::PrivateKeychain()
    : m_environment{{"XDG_DATA_HOME", m_folder.path().toUtf8()},
                    {"XDG_RUNTIME_DIR", m_folder.path().toUtf8()},
                    {"XDG_CURRENT_DESKTOP", "GNOME"},
                    {"GNOME_KEYRING_CONTROL", {}}}
{
    // The usual configuration would start a second, locked keyring for a client that came early.
    const QString configuration = m_folder.write("bus.conf", R"(<busconfig>
        <listen>unix:runtime=yes</listen>
        <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
    </busconfig>)");
    m_bus.start("dbus-daemon", {"--config-file", configuration, "--nofork", "--print-address"});
    if (!m_bus.waitForReadyRead())
        qFatal("dbus-daemon did not start");
    qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readLine().trimmed());

    m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
    m_keyring.write("password");
    m_keyring.closeWriteChannel();
    const auto answers = [] {
        QProcess ping;
        ping.start("dbus-send", {"--session", "--print-reply", "--dest=org.freedesktop.secrets", "/",
                                 "org.freedesktop.DBus.Peer.Ping"});
        return ping.waitForFinished() && ping.exitCode() == 0;
    };
    if (!QTest::qWaitFor(answers, 30'000))
        qFatal("gnome-keyring-daemon did not start");
}

PrivateKeychain::~PrivateKeychain()
{
    for (QProcess* process : {&m_keyring, &m_bus}) {
        process->kill();
        process->waitForFinished();
    }
}

} // namespace querent::test
