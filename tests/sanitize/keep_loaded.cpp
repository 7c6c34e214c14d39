// Mesa's driver keeps some memory to the end. Were the driver unloaded, that would look like a leak.
#include <dlfcn.h>

extern "C" int dlclose(void* /*handle*/) noexcept {
    return 0;
}
