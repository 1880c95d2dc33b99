#pragma once

#include <QCoreApplication>

namespace querent {

/// Text for people goes through Tr::tr, in classes and free functions alike.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(querent::Tr)
};

} // namespace querent

// lupdate, which reads every branch, sometimes loses the namespace that it is in and looks for Tr out here.
#ifdef QUERENT_LUPDATE
using querent::Tr;
#endif
