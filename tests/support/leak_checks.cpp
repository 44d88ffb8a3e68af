// Keeps LeakSanitizer's reports to our own leaks.
#ifdef __SANITIZE_ADDRESS__

/// A graphics driver keeps tables in its globals, and those would look leaked once it was unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

/// SDL leaves D-Bus running, since other code in a process may be using it.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so\n";
}

#endif
