"""blender -b -P cycles_scene.py -- JOB...: the scene that benchmark_scene left in this folder, in Cycles.

A job is JSON: its `name`, `samples`, `seed`, and a `crop` (x, y, width, height) or null. It writes NAME-colour.pfm,
NAME-albedo.pfm, NAME-normal.pfm, and NAME.json with the time of the render alone.
"""
import json
import math
import sys
import time
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

SCENE = json.loads(Path("scene.json").read_text())
COLUMNS, ROWS = SCENE["texels"]
WIDTH, LENGTH = SCENE["extent"]
FLIP = numpy.array([1, -1, 1], "f")  # our y runs south
PASSES = {"colour": "Image", "albedo": "Denoising Albedo", "normal": "Denoising Normal"}
scene = bpy.context.scene


def matte():
    material = bpy.data.materials.new("matte")
    material.use_nodes = True
    tree = material.node_tree
    paint, diffuse = tree.nodes.new("ShaderNodeVertexColor"), tree.nodes.new("ShaderNodeBsdfDiffuse")
    paint.layer_name = "albedo"
    tree.links.new(paint.outputs[0], diffuse.inputs[0])
    tree.links.new(diffuse.outputs[0], tree.nodes["Material Output"].inputs[0])
    return material


def add_mesh(points, albedos, quads, smooth):
    mesh = bpy.data.meshes.new("mesh")
    mesh.vertices.add(len(points))
    mesh.vertices.foreach_set("co", (points * FLIP).astype("f").ravel())
    mesh.loops.add(quads.size)
    mesh.loops.foreach_set("vertex_index", quads.astype("i").ravel())
    mesh.polygons.add(len(quads))
    mesh.polygons.foreach_set("loop_start", numpy.arange(0, quads.size, 4, "i"))
    mesh.polygons.foreach_set("loop_total", numpy.full(len(quads), 4, "i"))
    mesh.polygons.foreach_set("use_smooth", numpy.full(len(quads), smooth))
    mesh.update()
    colours = numpy.pad(albedos, ((0, 0), (0, 1)), constant_values=1).astype("f")
    mesh.color_attributes.new("albedo", "FLOAT_COLOR", "POINT").data.foreach_set("color", colours.ravel())
    mesh.materials.append(matte())
    scene.collection.objects.link(bpy.data.objects.new("mesh", mesh))


def add_faces(faces):
    """Each is four corners and an albedo."""
    points = numpy.array([corners for corners, _ in faces]).reshape(-1, 3)
    albedos = numpy.repeat([albedo for _, albedo in faces], 4, axis=0)
    add_mesh(points, albedos, numpy.arange(len(points)).reshape(-1, 4), False)


def square(x0, y0, x1, y1, z):
    return [(x0, y0, z), (x0, y1, z), (x1, y1, z), (x1, y0, z)]


def walls(bottom, top):
    """To the west, south, east and north."""
    return [[bottom[i], bottom[(i + 1) % 4], top[(i + 1) % 4], top[i]] for i in range(4)]


def box_faces(ground):
    width, length = WIDTH / COLUMNS, LENGTH / ROWS
    for y, x in numpy.ndindex(ROWS, COLUMNS):
        *albedo, z = ground[y, x]
        outline = x * width, y * length, (x + 1) * width, (y + 1) * length
        yield square(*outline, z), albedo
        for side, (i, j) in enumerate([(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)]):
            inside = 0 <= i < COLUMNS and 0 <= j < ROWS
            foot = ground[j, i, 3] if inside else 0
            if foot < z:
                yield walls(square(*outline, foot), square(*outline, z))[side], albedo if inside else SCENE["earth"]


def prop_faces():
    for low, high, albedo in numpy.fromfile("solids.f32", "f").reshape(-1, 3, 4):
        bottom, top = (square(*low[:2], *high[:2], z) for z in (low[2], high[2]))
        if high[3]:
            top = [numpy.mean(top, axis=0)] * 4
        yield from ((face, albedo[:3]) for face in [bottom[::-1], top, *walls(bottom, top)])


def add_surface(ground):
    """Returns the faces of its sides."""
    ground = numpy.pad(ground, ((1, 1), (1, 1), (0, 0)), "edge")
    x, y = (numpy.clip((numpy.arange(n + 2) - 0.5) / n, 0, 1) * side for n, side in [(COLUMNS, WIDTH), (ROWS, LENGTH)])
    points = numpy.dstack([*numpy.meshgrid(x, y), ground[..., 3]])
    grid = numpy.arange(x.size * y.size).reshape(y.size, x.size)
    quads = numpy.dstack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]])
    add_mesh(points.reshape(-1, 3), ground[..., :3].reshape(-1, 3), quads.reshape(-1, 4), True)
    rims = points[0], points[-1], points[:, 0], points[:, -1]
    return [([a, b, b * (1, 1, 0), a * (1, 1, 0)], SCENE["earth"]) for rim in rims for a, b in zip(rim, rim[1:])]


def add_aimed(data, direction):
    thing = bpy.data.objects.new(data.name, data)
    thing.rotation_euler = Vector(direction * FLIP).to_track_quat("-Z", "Y").to_euler()
    scene.collection.objects.link(thing)
    return thing


def add_light():
    sun = bpy.data.lights.new("sun", "SUN")
    brightest = max(SCENE["sun"])
    sun.color = [channel / brightest for channel in SCENE["sun"]]
    sun.energy = math.pi * brightest
    sun.angle = 2 * SCENE["sun_radius"]
    add_aimed(sun, -numpy.array(SCENE["towards_sun"]))

    tree = scene.world.node_tree
    direction, parts, root, mix = (tree.nodes.new(f"ShaderNode{kind}")
                                   for kind in ["TexCoord", "SeparateXYZ", "Math", "MixRGB"])
    root.operation = "SQRT"
    mix.inputs[1].default_value = *SCENE["horizon"], 1
    mix.inputs[2].default_value = *SCENE["zenith"], 1
    for source, target in [(direction.outputs["Generated"], parts), (parts.outputs[2], root), (root.outputs[0], mix),
                           (mix.outputs[0], tree.nodes["Background"])]:
        tree.links.new(source, target.inputs[0])
    scene.world.cycles.sampling_method = "NONE"  # the quickest for so even a sky, and no noisier


def add_camera():
    camera = bpy.data.cameras.new("camera")
    camera.type = "ORTHO"
    camera.ortho_scale = SCENE["size"][0] / SCENE["pixels_per_unit"]
    distance = WIDTH + LENGTH
    camera.clip_end = 4 * distance
    scene.camera = add_aimed(camera, numpy.array(SCENE["gaze"]))
    scene.camera.location = (numpy.array(SCENE["looks_at"]) - numpy.array(SCENE["gaze"]) * distance) * FLIP


def set_up():
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    ground = numpy.fromfile("ground.f32", "f").reshape(ROWS, COLUMNS, 4)
    faces = [*box_faces(ground), *prop_faces()] if SCENE["boxes"] else add_surface(ground)
    far = 20 * (WIDTH + LENGTH)
    add_faces([*faces, (square(-far, -far, far, far, 0), SCENE["floor"])])
    add_light()
    add_camera()

    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = SCENE["size"]
    scene.render.use_persistent_data = scene.render.use_crop_to_border = True
    scene.cycles.max_bounces = scene.cycles.diffuse_bounces = 4
    scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
    scene.cycles.pixel_filter_type = "BOX"
    bpy.context.view_layer.cycles.denoising_store_passes = True

    scene.use_nodes = True
    files = scene.node_tree.nodes.new("CompositorNodeOutputFile")
    files.base_path = str(Path.cwd())
    files.format.file_format, files.format.exr_codec = "OPEN_EXR", "NONE"
    for name, output in PASSES.items():
        scene.node_tree.links.new(scene.node_tree.nodes["Render Layers"].outputs[output], files.file_slots.new(name))


def render(name, samples, seed, crop):
    scene.cycles.samples, scene.cycles.seed = samples, seed
    scene.render.use_border = crop is not None
    if crop:
        (x, y, width, height), (across, down) = crop, SCENE["size"]
        scene.render.border_min_x, scene.render.border_max_x = (x + 0.25) / across, (x + width + 0.25) / across
        scene.render.border_min_y, scene.render.border_max_y = 1 - (y + height - 0.25) / down, 1 - (y - 0.25) / down
    start, cpu_start = time.perf_counter(), time.process_time()
    bpy.ops.render.render()
    cost = {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}
    for kind in PASSES:
        image = bpy.data.images.load(str(Path(f"{kind}0001.exr").resolve()))
        pixels = numpy.empty(len(image.pixels), "f")
        image.pixels.foreach_get(pixels)
        header = f"PF\n{image.size[0]} {image.size[1]}\n-1.0\n".encode()
        Path(f"{name}-{kind}.pfm").write_bytes(header + pixels.reshape(-1, 4)[:, :3].tobytes())
        bpy.data.images.remove(image)
    Path(f"{name}.json").write_text(json.dumps(cost))


set_up()
for job in sys.argv[sys.argv.index("--") + 1:]:
    render(**json.loads(job))
