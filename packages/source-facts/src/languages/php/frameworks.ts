import { type FrameworkRules, type LanguageFrameworks, relationByKeyword } from "../../frameworks/rules.js";

const symfony: FrameworkRules = {
  name: "Symfony",
  imports: /^Symfony\\/,
  starts: { base: /^(Base)?Kernel$/, path: /(^|\/)(src\/|App)Kernel\.php$/ },
  unit: {
    name: "bundle",
    signs: [{ base: /^(Abstract)?Bundle$/ }],
    parts: ["entities", "controllers", "form types", "console commands", "event subscribers"],
  },
  sorts: [
    { is: "form types", base: /^AbstractType$/ },
    { is: "form type extensions", base: /^AbstractTypeExtension$/ },
    { is: "form data transformers", base: /^DataTransformerInterface$/ },
    { is: "console commands", mark: /^AsCommand$/ },
    { is: "console commands", base: /^Command$/ },
    { is: "event subscribers", base: /^EventSubscriberInterface$/ },
    { is: "event listeners", mark: /^AsEventListener$/ },
    { is: "message handlers", mark: /^AsMessageHandler$/ },
    { is: "voters", base: /^Voter(Interface)?$/ },
    { is: "constraints", base: /^Constraint$/ },
    { is: "constraint validators", base: /^ConstraintValidator$/ },
    { is: "compiler passes", base: /^CompilerPassInterface$/ },
  ],
};

const laravel: FrameworkRules = {
  name: "Laravel",
  imports: /^Illuminate\\/,
  files: /(^|\/)(app\/Http\/(Controllers|Requests)\/|bootstrap\/app\.php$)/,
  isStack: true,
  starts: { path: /(^|\/)bootstrap\/app\.php$/ },
  sorts: [
    { is: "controllers", base: /Controller$/ },
    { is: "form requests", base: /^FormRequest$/ },
    { is: "form requests", base: /Request$/, path: /(^|\/)Http\/Requests\// },
    { is: "API resources", base: /^(JsonResource|ResourceCollection)$/ },
    { is: "service providers", base: /ServiceProvider$/ },
    { is: "notifications", base: /Notification$/ },
    { is: "mails", base: /^Mailable$/ },
    { is: "validation rules", base: /^(Validation|Implicit)?Rule$/ },
    { is: "attribute casts", base: /^CastsAttributes$/ },
    { is: "facades", base: /^Facade$/ },
    { is: "seeders", base: /^Seeder$/ },
    { is: "queued jobs", base: /^ShouldQueue$/, path: /(^|\/)Jobs\// },
    { is: "middleware classes", signature: /^handle\(.*\$request, \\?Closure \$next/, methods: true },
  ],
};

/** Laravel and others take some of Symfony's components. Only its own applications import these. */
const SYMFONY_ITSELF = /^Symfony\\(Bundle\\|Component\\(Routing\\(Annotation|Attribute)|DependencyInjection)\b)/;

const FRAMEWORKS: readonly FrameworkRules[] = [
  {
    name: "Doctrine",
    imports: /^Doctrine\\/,
    sorts: [
      { is: "entities", mark: /^(Entity|Embeddable|MappedSuperclass)$/ },
      { is: "repositories", base: /EntityRepository$/ },
      { is: "fixtures", base: /^Fixture$/ },
    ],
  },
  // The mapping may stand in doc comments, which are no marks.
  {
    name: "Doctrine",
    imports: /^Doctrine\\ORM\\Mapping$/,
    sorts: [{ is: "entities", signature: /^class /, path: /(^|\/)Entity\// }],
  },
  {
    name: "Eloquent",
    imports: /^Illuminate\\(Database\\Eloquent|Foundation\\Auth\\User)\b/,
    sorts: [
      { is: "models", base: /^(Model|Pivot|Authenticatable|HasFactory|SoftDeletes)$/ },
      { is: "factories", base: /^Factory$/ },
    ],
  },
  {
    name: "Twig",
    imports: /^Twig\\/,
    sorts: [{ is: "extensions", base: /^(AbstractExtension|RuntimeExtensionInterface)$/ }],
  },
  { name: "Livewire", imports: /^Livewire\\/, sorts: [{ is: "components", base: /^Component$/ }] },
  { name: "Blade", sorts: [{ is: "templates", path: /\.blade\.php$/ }] },
  { name: "Laravel", imports: /^Illuminate\\Console\\/, sorts: [{ is: "console commands", base: /^Command$/ }] },
  laravel,
  { name: "Symfony", imports: SYMFONY_ITSELF, isStack: true, sorts: [{ is: "controllers", name: /Controller$/ }] },
  symfony,
  { name: "Slim", imports: /^Slim\\/, isStack: true },
];

export const frameworks: LanguageFrameworks = {
  frameworks: FRAMEWORKS,
  plain: {
    name: "PHP",
    sorts: [
      { is: "exceptions", base: /Exception$/, every: true },
      { is: "interfaces", signature: /^interface /, every: true },
      { is: "traits", signature: /^trait /, every: true },
      { is: "enums", signature: /^enum /, every: true },
    ],
  },
  idleBases: /^((Runtime)?Exception|Stringable|JsonSerializable|Countable|ArrayAccess|IteratorAggregate)$/,
  relationTo: relationByKeyword,
};
