import type { FrameworkRules, LanguageFrameworks } from "../../frameworks/rules.js";

/** Rails loads an application's constants itself, so its files import nothing. */
const rails: FrameworkRules = {
  name: "Rails",
  starts: { writtenBase: /^Rails::Application$/ },
  sorts: [
    { is: "controllers", writtenBase: /^(ApplicationController|ActionController::(Base|API))$/ },
    { is: "controllers", base: /Controller$/, path: /(^|\/)app\/controllers\// },
    { is: "jobs", writtenBase: /^(ApplicationJob|ActiveJob::Base)$/ },
    { is: "mailers", writtenBase: /^(ApplicationMailer|ActionMailer::Base)$/ },
    { is: "channels", writtenBase: /^A(pplication|ction)Cable::/ },
    { is: "generators", writtenBase: /^Rails::Generators::/ },
    { is: "validators", writtenBase: /^ActiveModel::(Each)?Validator$/ },
    { is: "concerns", writtenBase: /^ActiveSupport::Concern$/ },
    { is: "view helpers", signature: /^module .*Helper$/, path: /(^|\/)app\/helpers\// },
  ],
};

const FRAMEWORKS: readonly FrameworkRules[] = [
  { name: "Active Record", sorts: [{ is: "models", writtenBase: /^(ApplicationRecord|ActiveRecord::Base)$/ }] },
  { name: "Active Model", sorts: [{ is: "objects", writtenBase: /^ActiveModel::(Model|API)$/ }] },
  rails,
  { name: "Sidekiq", sorts: [{ is: "jobs", writtenBase: /^Sidekiq::(Job|Worker)$/ }] },
  { name: "ViewComponent", sorts: [{ is: "components", writtenBase: /^ViewComponent::Base$/ }] },
  { name: "Sinatra", imports: /^sinatra\b/, isStack: true, starts: { writtenBase: /^Sinatra::(Base|Application)$/ } },
];

export const frameworks: LanguageFrameworks = {
  frameworks: FRAMEWORKS,
  plain: { name: "Ruby", sorts: [{ is: "modules", signature: /^module /, every: true }] },
  idleBases: /^(Comparable|Enumerable|Singleton|Forwardable|Struct|self)$/,
  relationTo: (base, signature) =>
    signature.includes("<") && signature.endsWith(base) ? "subclasses of" : "classes that mix in",
};
