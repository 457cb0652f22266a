/* Opens SDL's default audio device. */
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
    /* Silence stderr: with no device, the sound libraries print pages of errors that cannot be turned off. */
    const int saved_stderr = dup(STDERR_FILENO), null_device = open("/dev/null", O_WRONLY);
    dup2(null_device, STDERR_FILENO);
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
    dup2(saved_stderr, STDERR_FILENO);
    close(saved_stderr);
    close(null_device);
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
