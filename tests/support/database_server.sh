#!/usr/bin/env bash
# A throwaway database server on loopback, for tests and benchmarks. Its superuser is admin, with the password
# "s3cr3t@/#" (Trino asks for it only on TLS_PORT), and it offers TLS with the certificate FOLDER/cert.pem.
#   database_server.sh start KIND FOLDER PORT [TLS_PORT]   becomes the server, which ends with its parent
#   database_server.sh sql KIND PORT [DATABASE]   runs the SQL on standard input, and prints the rows
# KIND is postgresql, mysql or trino. MariaDB serves as mysql, unless QUERENT_MYSQLD names MySQL's own server.
set -euo pipefail

password='s3cr3t@/#'
trino=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/.deps/trino
PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1):$PATH:/usr/sbin

# The servers refuse to run as root.
unprivileged=(setpriv --pdeathsig TERM)
((EUID != 0)) || unprivileged+=(--reuid nobody --regid nogroup --clear-groups)

make_certificate() {
    ((EUID != 0)) || chown nobody .
    "${unprivileged[@]}" openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 \
        -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem
}

start_postgresql() {
    make_certificate
    echo "$password" >password
    "${unprivileged[@]}" initdb -D data -U admin --pwfile password -A scram-sha-256 -E UTF8 --locale C.UTF-8 -N
    exec "${unprivileged[@]}" postgres -D data -h 127.0.0.1 -p "$1" -k '' -F -c timezone=UTC \
        -c ssl=on -c ssl_cert_file="$PWD/cert.pem" -c ssl_key_file="$PWD/key.pem"
}

start_mysql() {
    make_certificate
    local options=(--no-defaults --datadir="$PWD/data" --innodb-flush-method=nosync
        --innodb-doublewrite=0 --character-set-server=utf8mb4)
    if [[ -n ${QUERENT_MYSQLD-} ]]; then
        "${unprivileged[@]}" "$QUERENT_MYSQLD" "${options[@]}" --initialize-insecure
        options+=(--skip-mysqlx --skip-log-bin)
    else
        options+=(--innodb-log-file-size=16M --debug-no-sync)
        "${unprivileged[@]}" mariadb-install-db "${options[@]}" --skip-test-db
    fi
    printf '%s\n' "CREATE USER admin IDENTIFIED BY '$password';" 'GRANT ALL ON *.* TO admin WITH GRANT OPTION;' >init.sql
    exec "${unprivileged[@]}" "${QUERENT_MYSQLD:-mariadbd}" "${options[@]}" --bind-address=127.0.0.1 --port="$1" \
        --socket="$PWD/socket" --init-file="$PWD/init.sql" --ssl-cert="$PWD/cert.pem" --ssl-key="$PWD/key.pem"
}

secure_trino() {
    make_certificate
    cat key.pem cert.pem >etc/server.pem
    ln -s "$trino/opt/trino-server/plugin/password-authenticators" plugin/
    echo "admin:1000:0123456789abcdef:$(openssl kdf -keylen 32 -kdfopt digest:SHA1 -kdfopt "pass:$password" \
        -kdfopt hexsalt:0123456789abcdef -kdfopt iter:1000 PBKDF2 | tr -d : | tr A-F a-f)" >etc/passwords
    printf '%s\n' password-authenticator.name=file file.password-file=etc/passwords \
        >etc/password-authenticator.properties
    printf '%s\n' http-server.https.enabled=true "http-server.https.port=$1" \
        http-server.https.keystore.path=etc/server.pem http-server.authentication.type=PASSWORD \
        http-server.authentication.allow-insecure-over-http=true internal-communication.shared-secret=test \
        >>etc/config.properties
}

start_trino() {
    local home=$trino/opt/trino-server name
    mkdir -p etc/catalog plugin
    for name in tpch memory; do
        ln -s "$home/plugin/$name" plugin/
        echo "connector.name=$name" >"etc/catalog/$name.properties"
    done
    printf '%s\n' "http-server.http.port=$1" "discovery.uri=http://127.0.0.1:$1" node.environment=test \
        node.bind-ip=127.0.0.1 node.internal-address=127.0.0.1 "plugin.dir=$PWD/plugin" \
        >etc/config.properties
    [[ -z ${2:-} ]] || secure_trino "$2"
    exec setpriv --pdeathsig KILL "$trino/bin/java" -Xmx2G -XX:TieredStopAtLevel=1 -XX:+UseG1GC \
        -Djdk.attach.allowAttachSelf=true -Dconfig=etc/config.properties -cp "$home/lib/*" \
        io.trino.server.TrinoServer
}

sql_postgresql() {
    PGPASSWORD=$password exec psql -XqAt -v ON_ERROR_STOP=1 -h 127.0.0.1 -p "$1" -U admin -d "${2:-postgres}"
}

sql_mysql() {
    MYSQL_PWD=$password exec mariadb --no-defaults -N --default-character-set=utf8mb4 --ssl -h 127.0.0.1 -P "$1" \
        -u admin ${2:+"$2"}
}

case $1 in
start) cd "$3" && "start_$2" "${@:4}" ;;
sql) "sql_$2" "${@:3}" ;;
*) exit 2 ;;
esac
