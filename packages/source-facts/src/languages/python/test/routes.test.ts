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
