find_package(Qt6Keychain REQUIRED)

querent_library(core Qt6::Core)
target_link_libraries(querent_core PRIVATE qt6keychain)
