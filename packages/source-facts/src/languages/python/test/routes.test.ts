import { expect, test } from "vitest";
import { served } from "../../../../test/served-routes.js";

test("joins FastAPI's routers, with a prefix from the settings", async () => {
  expect(
    await served({
      "app/__init__.py": "",
      "app/config.py": 'class Settings:\n    API: str = "/api/v1"\n\nsettings = Settings()\n',
      "app/main.py":
        "from app import items\nfrom .config import settings\napp = FastAPI()\napp.include_router(items.router, prefix=settings.API)\n",
      "app/items.py":
        'router = APIRouter(prefix="/items")\n\n@router.get("/")\ndef index(): ...\n\n@router.api_route(\n    "/{id}", methods=["PUT"]\n)\nasync def save(id): ...\n\nclient.get("/other")\n',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/v1/items/ index",
      "PUT /api/v1/items/{id} save",
    ]
  `);
});

test("a Flask blueprint's prefix gives way to the one that it is registered with", async () => {
  expect(
    await served({
      "shop/__init__.py":
        'def create_app():\n    app = Flask(__name__)\n    from .auth import bp as auth\n    from . import blog\n    app.register_blueprint(auth, url_prefix="/account")\n    app.register_blueprint(blog.bp)\n    return app\n',
      "shop/auth/__init__.py": 'bp = Blueprint("auth", __name__, url_prefix="/auth")\n',
      "shop/auth/views.py":
        'from shop.auth import bp\n\n@bp.route("/login", methods=("GET", "POST"))\ndef login(): ...\n',
      "shop/blog.py":
        'bp = Blueprint("blog", __name__, url_prefix="/blog")\n\n@bp.route("/<int:id>")\ndef post(id): ...\n',
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /account/login login",
      "POST /account/login login",
      "GET /blog/<int:id> post",
    ]
  `);
});

test("follows Django's includes from the root URL configuration", async () => {
  expect(
    await served({
      "site_/settings.py": 'ROOT_URLCONF = "site_.urls"\n',
      "site_/urls.py": 'urlpatterns = [path("admin/", admin.site.urls), path("polls/", include("polls.urls"))]\n',
      "polls/urls.py": String.raw`
one = [path("", views.Detail.as_view()), path("vote/", login_required(views.vote))]
router = DefaultRouter()
router.register("tags", views.Tags)
urlpatterns = [path("<int:pk>/", include(one)), path("api/", include(router.urls))]
urlpatterns += [re_path(r"^year/(?P<year>[0-9]{4})\.json$", views.year), re_path(r"^old/(a|b)$", views.old)]
`,
      "unused/urls.py": 'urlpatterns = [path("x/", views.x)]\n',
    }),
  ).toMatchInlineSnapshot(`
    [
      "/polls/<int:pk>/ views.Detail",
      "/polls/<int:pk>/vote/ views.vote",
      "/polls/api/tags/… (not read) views.Tags",
      "/polls/year/<year>.json views.year",
      "/polls/old/… views.old",
      "/admin/… (not read) admin.site.urls",
      "/x/ (partial) views.x",
    ]
  `);
});

test("translated patterns have the language in front", async () => {
  expect(
    await served({
      "settings.py": 'ROOT_URLCONF = "urls"\n',
      "urls.py": 'urlpatterns = i18n_patterns(path("about/", about)) + static(MEDIA_URL)\n',
    }),
  ).toEqual(["/<language>/about/ about"]);
});

test("a view set has the routes of the actions that it has or inherits", async () => {
  expect(
    await served({
      "settings.py": `ROOT_URLCONF = "urls"`,
      "routers.py": `class Bare(DefaultRouter):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, trailing_slash=False, **kwargs)
class BareRouter(Bare): pass
class OwnRouter(SimpleRouter):
    routes = [Route(url="^{prefix}$")]`,
      "mixins.py": `class Labelled:
    @action(detail=True, methods=["post"], url_path=r"labels/(?P<size>[^/.]+)")
    def label(self, request, pk, size): ...
    @label.mapping.delete
    def unlabel(self, request, pk, size): ...
    @action(detail=False)
    def recent(self, request): ...`,
      "views.py": `from mixins import Labelled
class ParcelViewSet(Labelled, mixins.ListModelMixin, viewsets.GenericViewSet):
    lookup_field = "code"
    def destroy(self, request, code): ...
    def recent(self, request): ...
class TagViewSet(viewsets.ModelViewSet[Tag]):
    http_method_names = ["get", "patch"]
class UserViewSet(djoser.UserViewSet):
    def list(self, request): ...`,
      "urls.py": `import views
from routers import BareRouter, OwnRouter
router = routers.DefaultRouter()
router.register("parcels", views.ParcelViewSet)
router.register("users", viewset=views.UserViewSet)
nested = NestedSimpleRouter(router, "parcels", lookup="parcel")
nested.register("tags", views.TagViewSet)
bare = BareRouter()
bare.register(r"tags", views.TagViewSet)
own = OwnRouter()
own.register("boxes", views.TagViewSet)
urlpatterns = [
    path("api/", include(router.urls + nested.urls)),
    path("v2/", include((bare.urls, "v2"))),
    path("own/", include(own.urls)),
    path("all/", views.TagViewSet.as_view({"get": "list"})),
    path("accounts/", include("allauth.urls")),
]`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/parcels/ ParcelViewSet.list",
      "DELETE /api/parcels/<code>/ ParcelViewSet.destroy",
      "POST /api/parcels/<code>/labels/<size>/ ParcelViewSet.label",
      "DELETE /api/parcels/<code>/labels/<size>/ ParcelViewSet.unlabel",
      "GET /api/users/ UserViewSet.list",
      "/api/users/… (not read) views.UserViewSet",
      "GET /api/parcels/<parcel_pk>/tags/ TagViewSet.list",
      "GET /api/parcels/<parcel_pk>/tags/<pk>/ TagViewSet.retrieve",
      "PATCH /api/parcels/<parcel_pk>/tags/<pk>/ TagViewSet.partial_update",
      "GET /v2/tags TagViewSet.list",
      "GET /v2/tags/<pk> TagViewSet.retrieve",
      "PATCH /v2/tags/<pk> TagViewSet.partial_update",
      "/own/boxes/… (not read) views.TagViewSet",
      "GET /all/ views.TagViewSet.list",
      "/accounts/… (not read) allauth.urls",
    ]
  `);
});

test("follows the routers of Channels", async () => {
  expect(
    await served({
      "chat/routing.py": `sockets = [re_path(r"^rooms/(?P<room>[a-z]+)/$", consumers.Room.as_asgi())]`,
      "asgi.py": `import chat.routing
application = ProtocolTypeRouter({
    "websocket": AuthMiddlewareStack(URLRouter([path("ws/", URLRouter(chat.routing.sockets))])),
})`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "/ws/rooms/<room>/ consumers.Room",
    ]
  `);
});

test("a Flask view that is a class has the verbs of its methods", async () => {
  expect(
    await served({
      "resources.py": `from flask_restful import Resource
class Readable(Resource):
    def get(self, id): ...
class Parcel(Readable):
    def delete(self, id): ...
class Form(MethodView):
    methods = ["POST"]
    def get(self): ...
    def post(self): ...
form = Form.as_view("form")`,
      "app.py": `from flask_restful import Api
from resources import Parcel, form
app = Flask(__name__)
bp = Blueprint("api", __name__, url_prefix="/api/")
api = Api(bp, prefix="/v1")
api.add_resource(Parcel, "/parcels/<id>", "/p/<id>")
app.register_blueprint(bp)
app.register_blueprint(swagger_ui, url_prefix="/docs")
app.add_url_rule("/form", view_func=form)
app.add_url_rule("/other", view_func=library.View.as_view("other"))
admin = Flask("admin")
@admin.get("/stats")
def stats(): ...
app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/admin": admin})
cats = Namespace("cats")
api.add_namespace(cats)
@cats.route("/")
class Cats(Resource):
    def post(self): ...
@bp.route("")
def index(): ...`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /api/v1/parcels/<id> Readable.get",
      "DELETE /api/v1/parcels/<id> Parcel.delete",
      "GET /api/v1/p/<id> Readable.get",
      "DELETE /api/v1/p/<id> Parcel.delete",
      "/docs/… (not read) swagger_ui",
      "POST /form Form.post",
      "/other library.View",
      "GET /admin/stats stats",
      "POST /api/v1/cats/ Cats.post",
      "GET /api/ index",
    ]
  `);
});

test("unpacked options give their prefix, or make it unknown", async () => {
  expect(
    await served({
      "main.py": `app = FastAPI()
known = dict(prefix="/item")
items = APIRouter(**known)
hidden = APIRouter(**load())
class VersionedAPIRouter(APIRouter):
    def __init__(self):
        super().__init__(prefix="/v1")
versioned = VersionedAPIRouter()
@items.get("s")
def index(): ...
@hidden.get("/a")
def a(): ...
@versioned.get("/b")
def b(): ...
@app.api_route("/c", **options)
def c(): ...
for router in [items, hidden, versioned]:
    app.include_router(router)
app.include_router(users.get_auth_router(backend), prefix="/auth")`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /items index",
      "GET …/a a",
      "GET …/b b",
      "/c c",
      "/auth/… (not read) users.get_auth_router",
    ]
  `);
});

test("a package and its module of the same name are told apart", async () => {
  expect(
    await served({
      "main.py": `from api import checks
app = FastAPI()
app.include_router(checks.router)`,
      "api/__init__.py": ``,
      "api/checks/__init__.py": `from . import checks
router = APIRouter()
router.include_router(checks.router, prefix="/checks")`,
      "api/checks/checks.py": `router = APIRouter()
@router.get("/name")
def name(): ...`,
    }),
  ).toMatchInlineSnapshot(`
    [
      "GET /checks/name name",
    ]
  `);
});

test.each([
  ['os.environ.get("BASE", "")', "/about/ about"],
  ['closed(getattr(local, "BASE", ""))', "/about/ about"],
  ['rooted(getattr(local, "BASE", ""))', "…about/ about"],
  ['os.environ.get("BASE", "shop/")', "…about/ about"],
])("leaves out a base path only if its setting is empty by default: %s", async (value, route) => {
  expect(
    await served({
      "shop/__init__.py": "",
      "shop/text.py": `def closed(path):\n    return path + "/" if path else ""\n\ndef rooted(path):\n    return path or "shop/"\n`,
      "shop/settings.py": `from shop.text import closed, rooted\nBASE = ${value}\nROOT_URLCONF = "shop.urls"\n`,
      "shop/urls.py": `from django.conf import settings\nurlpatterns = [path(settings.BASE, include([path("about/", about)]))]`,
    }),
  ).toEqual([route]);
});

test("reads the verbs that a router's constructor maps to other methods", async () => {
  expect(
    await served({
      "settings.py": 'ROOT_URLCONF = "urls"',
      "urls.py": `from rest_framework.routers import SimpleRouter
class BulkRouter(SimpleRouter):
    def __init__(self):
        super().__init__()
        self.routes[0].mapping.update({"delete": "clear", "put": "absent"})
        self.routes[2].mapping["get"] = "show"
class Parcels(ReadOnlyModelViewSet):
    def clear(self, request): ...
    def show(self, request, pk): ...
router = BulkRouter()
router.register("parcels", Parcels)
urlpatterns = router.urls`,
    }),
  ).toEqual(["GET /parcels/ Parcels.list", "GET /parcels/<pk>/ Parcels.show", "DELETE /parcels/ Parcels.clear"]);
});
