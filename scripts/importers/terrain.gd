# Run by Godot 3: builds a terrain from the bundle in the project's folder `bundle`, with nothing but its
# settings.json to go by. It writes what it finds to godot.json, and a picture to godot.png.
extends SceneTree

const GROUND = """
shader_type spatial;
uniform sampler2D splat;
uniform sampler2D normals;
uniform sampler2D occlusion;
void fragment() {
    vec4 weights = texture(splat, UV);
    ALBEDO = weights.r * vec3(0.80, 0.70, 0.45) + weights.g * vec3(0.22, 0.45, 0.12) +
             weights.b * vec3(0.42, 0.38, 0.36) + weights.a * vec3(0.95);
    ALBEDO *= texture(occlusion, UV).r;
    vec3 normal = texture(normals, UV).rgb * 2.0 - 1.0;
    NORMAL = normalize((INV_CAMERA_MATRIX * vec4(normal.x, normal.z, -normal.y, 0.0)).xyz);
    ROUGHNESS = 1.0;
    SPECULAR = 0.0;
}
"""

var settings
var frames = 0
var found = {"seam": 0.0, "shared": 0, "normal_agreement": 0.0, "samples": 0, "dry_sea": 0, "bad_weights": 0}
var heights_seen = {}
var bounds = AABB()
var summit = Vector3(0, -INF, 0)


func open(path, mode):
	var file = File.new()
	file.open("res://" + path, mode)
	return file


func picture(tile, layer):
	var image = Image.new()
	var file = open("bundle/" + tile.file.replace("height", layer).get_basename() + ".png", File.READ)
	image.load_png_from_buffer(file.get_buffer(file.get_len()))
	image.lock()
	return image


func read_points(tile):
	var file = open("bundle/" + tile.file, File.READ)
	var spacing = settings["Vertex Spacing"]
	var points = PoolVector3Array()
	for i in int(tile.width * tile.height):
		var height = lerp(settings["R16 Range X"], settings["R16 Range Y"], file.get_16() / 65535.0)
		var point = Vector3(tile.position[0] + i % int(tile.width) * spacing, height,
				tile.position[1] + i / int(tile.width) * spacing)
		points.append(point)
		var place = Vector2(round(point.x / spacing), round(point.z / spacing))
		if heights_seen.has(place):
			found.shared += 1
			found.seam = max(found.seam, abs(heights_seen[place] - height))
		heights_seen[place] = height
		summit = point if height > summit.y else summit
	return points


func build_mesh(tile, points):
	var width = int(tile.width)
	var surface = SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for i in points.size():
		surface.add_uv(Vector2((i % width + 0.5) / width, (i / width + 0.5) / tile.height))
		surface.add_vertex(points[i])
		if i % width > 0 and i >= width:
			for corner in [i - width - 1, i - width, i, i - width - 1, i, i - 1]:
				surface.add_index(corner)
	return surface.commit()


func compare_textures(tile, points):
	var width = int(tile.width)
	var normals = picture(tile, "normal")
	var water = picture(tile, "water")
	var splat = picture(tile, "splat")
	for y in range(1, tile.height - 1):
		for x in range(1, width - 1):
			var i = y * width + x
			var own = (points[i + width] - points[i - width]).cross(points[i + 1] - points[i - 1]).normalized()
			var stored = normals.get_pixel(x, y)
			var weights = splat.get_pixel(x, y)
			found.samples += 1
			found.normal_agreement += own.dot(Vector3(stored.r - 0.5, stored.b - 0.5, 0.5 - stored.g).normalized())
			found.dry_sea += int(points[i].y < settings["Sea level"] - 0.1 and water.get_pixel(x, y).r < 1)
			found.bad_weights += int(abs(weights.r + weights.g + weights.b + weights.a - 1) > 0.001)


func add_tile(tile):
	var points = read_points(tile)
	compare_textures(tile, points)
	var material = ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = GROUND
	for pair in [["splat", "splat"], ["normals", "normal"], ["occlusion", "occlusion"]]:
		var texture = ImageTexture.new()
		texture.create_from_image(picture(tile, pair[1]), Texture.FLAG_FILTER)
		material.set_shader_param(pair[0], texture)
	add_mesh(build_mesh(tile, points), material)


func add_mesh(mesh, material):
	var instance = MeshInstance.new()
	instance.mesh = mesh
	instance.material_override = material
	root.add_child(instance)
	if mesh is ArrayMesh:
		bounds = bounds.merge(mesh.get_aabb())
	return instance


func add_sea_sun_and_camera():
	var middle = Vector3(bounds.end.x / 2, settings["Sea level"], bounds.end.z / 2)
	var plane = PlaneMesh.new()
	plane.size = Vector2(bounds.size.x, bounds.size.z)
	var water = SpatialMaterial.new()
	water.albedo_color = Color(0.05, 0.35, 0.65, 0.7)
	water.flags_transparent = true
	add_mesh(plane, water).translation = middle

	var sun = DirectionalLight.new()
	sun.rotation_degrees = Vector3(-40, -60, 0)
	root.add_child(sun)
	var camera = Camera.new()
	camera.near = bounds.size.x / 10
	camera.far = bounds.size.x * 4
	camera.fov = 35
	camera.environment = Environment.new()
	camera.environment.ambient_light_color = Color(0.3, 0.33, 0.38)
	camera.transform = Transform(Basis(), middle + Vector3(0, 0.75, 1.05) * bounds.size.x).looking_at(middle, Vector3.UP)
	camera.current = true
	root.add_child(camera)


func _initialize():
	var bundle = parse_json(open("bundle/settings.json", File.READ).get_as_text())
	settings = bundle.settings
	for tile in bundle.tiles:
		add_tile(tile)
	add_sea_sun_and_camera()


func _idle(_delta):
	frames += 1
	if frames < 4:
		return
	var shot = root.get_texture().get_data()
	shot.flip_y()
	shot.save_png("res://godot.png")
	found.size = [bounds.size.x, bounds.size.z]
	found.summit = [summit.x, summit.y, summit.z]
	var file = open("godot.json", File.WRITE)
	file.store_string(to_json(found))
	file.close()
	quit()
