#include "platform/audio_errors.h"

#include <dlfcn.h>

namespace wallfit {
namespace {

using AlsaHandler = void(const char*, int, const char*, int, const char*, ...);

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

// Redirecting standard error instead would also swallow what other threads have to say.
void silence_audio_errors() {
    // Found at run time, as ALSA is optional. It stays loaded, or it would forget the handler.
    static void* const alsa = dlopen("libasound.so.2", RTLD_NOW);
    if (!alsa) return;
    if (void* set_handler = dlsym(alsa, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(AlsaHandler*)>(set_handler)(ignore_alsa_error);
}

}  // namespace wallfit
