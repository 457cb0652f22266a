"""Run by Blender: imports each model that is named after "--", and writes what it finds to blender.json."""
import json
import sys

import bmesh
import bpy


def measure(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    if path.endswith(".stl"):
        bpy.ops.import_mesh.stl(filepath=path)
    else:  # With the default shading, Blender 3.4 fails on any model under Debian's NumPy.
        bpy.ops.import_scene.gltf(filepath=path, import_shading="SMOOTH")
    land = max((item for item in bpy.data.objects if item.type == "MESH"), key=lambda item: len(item.data.vertices))
    mesh = bmesh.new()
    mesh.from_mesh(land.data)
    return {
        "points": [tuple(land.matrix_world @ vertex.co) for vertex in mesh.verts],
        "open_edges": sum(not edge.is_contiguous for edge in mesh.edges),
        "volume": mesh.calc_volume(signed=True),
        "textures": [tuple(image.size) for image in bpy.data.images],
    }


with open("blender.json", "w") as results:
    json.dump({path: measure(path) for path in sys.argv[sys.argv.index("--") + 1:]}, results)
