#pragma once

#include <QCoreApplication>

namespace querent {

/// Text for people goes through Tr::tr, in classes and free functions alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(querent::Tr)
};

} // namespace querent
