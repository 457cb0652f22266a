// Random numbers and gradient noise. Integer arithmetic makes them the same on every driver.

// The noise repeats seamlessly after this many cells.
const float NOISE_PERIOD = 256.0;

// Four numbers from 0 to 1 for a cell of a grid.
vec4 random4(vec2 cell)
{
    uvec2 whole = uvec2(ivec2(floor(cell)));
    uint bits = whole.x * 0x9e3779b1u + whole.y * 0x85ebca77u + 0x68e31da4u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
    bits ^= bits >> 16;
    return vec4(ivec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u)) / 255.0;
}

vec2 noise_gradient(vec2 corner)
{
    return random4(mod(corner, NOISE_PERIOD)).xy * 2.0 - 1.0;
}

// Gradient noise, from about -0.7 to 0.7, in x; its slope in y and z.
vec3 sloped_noise(vec2 place)
{
    vec2 cell = floor(place);
    vec2 f = place - cell;
    vec2 ease = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    vec2 ease_slope = 30.0 * f * f * (f - 1.0) * (f - 1.0);

    vec2 g00 = noise_gradient(cell), g10 = noise_gradient(cell + vec2(1.0, 0.0));
    vec2 g01 = noise_gradient(cell + vec2(0.0, 1.0)), g11 = noise_gradient(cell + 1.0);
    vec3 bottom_left = vec3(dot(g00, f), g00), bottom_right = vec3(dot(g10, f - vec2(1.0, 0.0)), g10);
    vec3 top_left = vec3(dot(g01, f - vec2(0.0, 1.0)), g01), top_right = vec3(dot(g11, f - 1.0), g11);

    vec3 bottom = mix(bottom_left, bottom_right, ease.x), top = mix(top_left, top_right, ease.x);
    float across = mix(bottom_right.x - bottom_left.x, top_right.x - top_left.x, ease.y);
    return mix(bottom, top, ease.y) + vec3(0.0, ease_slope * vec2(across, top.x - bottom.x));
}

float gradient_noise(vec2 place)
{
    return sloped_noise(place).x;
}

// Three octaves, from 0 to 1.
float clouds(vec2 place)
{
    float sum = gradient_noise(place) + 0.5 * gradient_noise(place * 2.0 + 17.3) +
                0.25 * gradient_noise(place * 4.0 + 41.7);
    return clamp(0.5 + 0.85 * sum, 0.0, 1.0);
}

// How far noise has scrolled by `time`: kept within one period, so that it stays smooth for hours.
vec2 drift(vec2 velocity, float time)
{
    return mod(velocity * time, NOISE_PERIOD);
}
