#include "engine/core/tr.h"
#include "engine/sources/mysql/mysql.h"
#include "engine/sources/server/cells.h"
#include "engine/sql/guard.h"

#include <QRegularExpression>

#include <mariadb/errmsg.h>
#include <mariadb/mysql.h>
#include <sys/socket.h>

#include <span>
#include <thread>

namespace querent::server::mysql {
namespace {

using Tls = ServerAddress::Tls;

/// Qt's driver can neither verify a server's certificate nor stream a result, so its library is used
/// directly.
struct Connector {
    QLibrary library{"mariadb", 3};
    QUERENT_IMPORT(mysql_close);
    QUERENT_IMPORT(mysql_errno);
    QUERENT_IMPORT(mysql_error);
    QUERENT_IMPORT(mysql_fetch_fields);
    QUERENT_IMPORT(mysql_fetch_lengths);
    QUERENT_IMPORT(mysql_fetch_row);
    QUERENT_IMPORT(mysql_free_result);
    QUERENT_IMPORT(mysql_get_server_info);
    QUERENT_IMPORT(mysql_get_socket);
    QUERENT_IMPORT(mysql_get_ssl_cipher);
    QUERENT_IMPORT(mysql_init);
    QUERENT_IMPORT(mysql_num_fields);
    QUERENT_IMPORT(mysql_options);
    QUERENT_IMPORT(mysql_real_connect);
    QUERENT_IMPORT(mysql_real_query);
    QUERENT_IMPORT(mysql_stmt_close);
    QUERENT_IMPORT(mysql_stmt_error);
    QUERENT_IMPORT(mysql_stmt_init);
    QUERENT_IMPORT(mysql_stmt_prepare);
    QUERENT_IMPORT(mysql_thread_id);
    QUERENT_IMPORT(mysql_use_result);
};

const Connector& my()
{
    static const Connector functions;
    return functions;
}

using Handle = std::unique_ptr<MYSQL, decltype([](MYSQL* handle) { my().mysql_close(handle); })>;
using Rows = std::unique_ptr<MYSQL_RES, decltype([](MYSQL_RES* rows) { my().mysql_free_result(rows); })>;

Error lastError(const Handle& handle)
{
    return {QString::fromUtf8(my().mysql_error(handle.get()))};
}

void setOptions(MYSQL* handle, const ServerAddress& address)
{
    const auto set = [&](mysql_option option, const auto& value) {
        my().mysql_options(handle, option, &value);
    };
    set(MYSQL_OPT_CONNECT_TIMEOUT, unsigned{connectSeconds});
    // Otherwise a server could ask for the client's files.
    set(MYSQL_OPT_LOCAL_INFILE, 0U);
    set(MYSQL_SET_CHARSET_NAME, "utf8mb4");
    set(MYSQL_OPT_SSL_ENFORCE, static_cast<my_bool>(address.tls != Tls::Off));
    set(MYSQL_OPT_SSL_VERIFY_SERVER_CERT, static_cast<my_bool>(address.tls == Tls::Verified));
    if (!address.authorities.isEmpty())
        my().mysql_options(handle, MYSQL_OPT_SSL_CA, address.authorities.toLocal8Bit().constData());
    // The library would take "localhost" for the usual socket, whatever the port.
    if (address.port > 0 && !address.host.startsWith('/'))
        set(MYSQL_OPT_PROTOCOL, unsigned{MYSQL_PROTOCOL_TCP});
}

/// Without CLIENT_MULTI_STATEMENTS, the server takes one statement at a time.
Result<Handle> logIn(ServerAddress address)
{
    Handle handle(my().mysql_init(nullptr));
    setOptions(handle.get(), address);
    const bool isSocket = address.host.startsWith('/');
    const QByteArray host = address.host.toUtf8();
    if (!my().mysql_real_connect(handle.get(), isSocket ? "localhost" : host.constData(),
                                 address.user.toUtf8().constData(), address.password.toUtf8().constData(),
                                 address.database.toUtf8().constData(), address.port,
                                 isSocket ? host.constData() : nullptr, 0)) {
        if (address.tls != Tls::IfOffered || my().mysql_errno(handle.get()) != CR_SSL_CONNECTION_ERROR)
            return lastError(handle);
        address.tls = Tls::Off;
        return logIn(address);
    }
    if (address.tls >= Tls::Required && !my().mysql_get_ssl_cipher(handle.get()))
        return Error{Tr::tr("The server does not offer TLS.")};
    return handle;
}

Status execute(const Handle& handle, const QString& sql)
{
    const QByteArray text = sql.toUtf8();
    return my().mysql_real_query(handle.get(), text.constData(), text.size()) == 0 ? Status(Done())
                                                                                   : lastError(handle);
}

void executeBeside(const ServerAddress& address, const QString& sql)
{
    if (const Result<Handle> other = logIn(address))
        std::ignore = execute(*other, sql);
}

ValueType typeOfField(const MYSQL_FIELD& field)
{
    constexpr unsigned binaryCharset = 63;
    switch (field.type) {
    case MYSQL_TYPE_TINY:
    case MYSQL_TYPE_SHORT:
    case MYSQL_TYPE_INT24:
    case MYSQL_TYPE_LONG:
    case MYSQL_TYPE_LONGLONG:
    case MYSQL_TYPE_YEAR:
    case MYSQL_TYPE_BIT: return ValueType::Integer;
    case MYSQL_TYPE_NEWDECIMAL: return field.decimals == 0 ? ValueType::Integer : ValueType::Decimal;
    case MYSQL_TYPE_FLOAT:
    case MYSQL_TYPE_DOUBLE: return ValueType::Real;
    case MYSQL_TYPE_DATE: return ValueType::Date;
    case MYSQL_TYPE_TIME: return ValueType::Time;
    case MYSQL_TYPE_DATETIME:
    case MYSQL_TYPE_TIMESTAMP: return ValueType::DateTime;
    case MYSQL_TYPE_JSON:
    case MYSQL_TYPE_NULL: return ValueType::Text;
    default: return field.charsetnr == binaryCharset ? ValueType::Binary : ValueType::Text;
    }
}

/// A stored BIT comes as bytes. A computed one comes as digits from MariaDB, and either way from MySQL.
bool holdsBits(const MYSQL_FIELD& field, QByteArrayView bytes, bool fromMariaDb)
{
    if (field.type != MYSQL_TYPE_BIT || field.org_table_length > 0 || fromMariaDb)
        return field.type == MYSQL_TYPE_BIT && field.org_table_length > 0;
    const unsigned long leadingBits = (field.length - 1) % 8 + 1;
    return std::cmp_equal(bytes.size(), (field.length + 7) / 8)
           && static_cast<uchar>(bytes[0]) >> leadingBits == 0;
}

Value cellOfField(const MYSQL_FIELD& field, QByteArrayView bytes, bool fromMariaDb)
{
    if (bytes.isNull())
        return Null();
    if (holdsBits(field, bytes, fromMariaDb))
        return cellFromText(QByteArray::number(bytes.toByteArray().toHex().toULongLong(nullptr, 16)),
                            ValueType::Integer);
    return cellFromText(bytes, typeOfField(field));
}

class MySqlSession final : public Session {
public:
    MySqlSession(ServerAddress address, Handle handle)
        : m_address(std::move(address)), m_handle(std::move(handle)),
          m_id(my().mysql_thread_id(m_handle.get())), m_socket(my().mysql_get_socket(m_handle.get())),
          m_mariaDb(
              QByteArrayView(my().mysql_get_server_info(m_handle.get())).toByteArray().contains("MariaDB"))
    {
    }

    /// The server must read quotes as the guard does. It must not cut short a GROUP_CONCAT, a recursion or a
    /// recursion's texts with only a warning, nor fail where a difference of unsigned numbers is negative.
    Status begin(const QueryLimits& limits) override
    {
        const QString own = m_mariaDb
                                ? "max_recursive_iterations = 4294967295, max_statement_time = %1 / 1000"
                                : "cte_max_recursion_depth = 4294967295, max_execution_time = %1";
        const Status set = execute(
            m_handle, "SET NAMES utf8mb4, sql_mode = concat('STRICT_ALL_TABLES,NO_UNSIGNED_SUBTRACTION', "
                      "if(find_in_set('ONLY_FULL_GROUP_BY', @@sql_mode), ',ONLY_FULL_GROUP_BY', '')), "
                      "group_concat_max_len = 16777216, sql_select_limit = "
                          + (limits.maxRows >= INT64_MAX ? "DEFAULT" : QString::number(limits.maxRows + 1))
                          + ", " + own.arg(serverTimeout(limits))
                          + " /*!80003 , information_schema_stats_expiry = 0 */");
        return set ? execute(m_handle, "START TRANSACTION READ ONLY") : set;
    }

    Result<Complaint> prepare(const QString& sql) override
    {
        static const QRegularExpression missingColumn("^Unknown column '(?:[^']*\\.)?([^']*)'");
        static const QRegularExpression badSyntax(
            "^You have an error in your SQL syntax.* near '(.*)' at line",
            QRegularExpression::DotMatchesEverythingOption);
        const std::unique_ptr<MYSQL_STMT, decltype(my().mysql_stmt_close)> statement(
            my().mysql_stmt_init(m_handle.get()), my().mysql_stmt_close);
        const QByteArray text = sql.toUtf8();
        if (!statement)
            return lastError(m_handle);
        if (my().mysql_stmt_prepare(statement.get(), text.constData(), text.size()) == 0)
            return Complaint();
        const QString message = QString::fromUtf8(my().mysql_stmt_error(statement.get()));
        const auto syntax = badSyntax.match(message);
        if (!syntax.hasMatch())
            return Complaint{.message = message, .unknownColumn = missingColumn.match(message).captured(1)};
        const QString rest = syntax.captured(1).left(60);
        return Complaint{sql::unreadable(rest.isEmpty() ? Tr::tr("it ends too soon")
                                                        : Tr::tr("“%1” is out of place").arg(rest))
                             .reason,
                         std::max<qsizetype>(0, sql.lastIndexOf(rest))};
    }

    Status fetch(const QString& sql, RowSink& rows) override
    {
        const Rows result(execute(m_handle, sql) ? my().mysql_use_result(m_handle.get()) : nullptr);
        if (!result)
            return lastError(m_handle);
        const std::span fields(my().mysql_fetch_fields(result.get()), my().mysql_num_fields(result.get()));
        std::vector<ResultColumn> columns;
        for (const MYSQL_FIELD& field : fields)
            columns.push_back({QString::fromUtf8(field.name), typeOfField(field)});
        rows.setColumns(std::move(columns));
        bool wanted = true;
        while (MYSQL_ROW row = my().mysql_fetch_row(result.get())) {
            if (!wanted)
                return abandon();
            const unsigned long* sizes = my().mysql_fetch_lengths(result.get());
            wanted = rows.add([&](int at) {
                return cellOfField(fields[at], QByteArrayView(row[at], sizes[at]), m_mariaDb);
            });
        }
        return !wanted || my().mysql_errno(m_handle.get()) == 0 ? Status(Done()) : lastError(m_handle);
    }

    bool end() override { return !m_abandoned && execute(m_handle, "ROLLBACK"); }

    void interrupt() override
    {
        std::thread(executeBeside, m_address, QString("KILL QUERY %1").arg(m_id)).detach();
    }

    void sever() override { shutdown(m_socket, SHUT_RDWR); }

private:
    /// A LIMIT in the query outranks the session's, and freeing the result would read all the rest of it.
    Status abandon()
    {
        m_abandoned = true;
        // KILL QUERY would not wake a server that waits for its rows to be read.
        executeBeside(m_address, "KILL CONNECTION " + QString::number(m_id));
        sever();
        return Done();
    }

    ServerAddress m_address;
    Handle m_handle;
    unsigned long m_id;
    int m_socket;
    bool m_mariaDb;
    bool m_abandoned = false;
};

} // namespace

Result<std::unique_ptr<Session>> connect(const ServerAddress& address)
{
    if (!my().library.isLoaded())
        return Error{my().library.errorString()};
    Result<Handle> handle = logIn(address);
    if (!handle)
        return handle.error();
    return std::unique_ptr<Session>(std::make_unique<MySqlSession>(address, std::move(*handle)));
}

} // namespace querent::server::mysql
