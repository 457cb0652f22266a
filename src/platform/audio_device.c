#include "platform/audio_device.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

bool audio_device_open(AudioDevice *device, int samples_per_second, AudioFill *fill, void *data)
{
    if (device->tried)
        return device->id;
    device->tried = true;

#ifdef __linux__
    /* Sound libraries print pages about a machine that has no device, and offer no way to stop them. */
    const int kept = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
#endif
    const SDL_AudioSpec wanted = {.freq = samples_per_second,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = 1024,
                                  .callback = fill,
                                  .userdata = data};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device->id = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
#ifdef __linux__
    dup2(kept, STDERR_FILENO);
    close(kept);
    close(nowhere);
#endif

    SDL_PauseAudioDevice(device->id, false);
    return device->id;
}

void audio_device_close(AudioDevice *device)
{
    if (!device->id)
        return;
    SDL_CloseAudioDevice(device->id);
    *device = (AudioDevice){0};
}

void audio_device_lock(const AudioDevice *device, bool locked)
{
    (locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(device->id);
}
